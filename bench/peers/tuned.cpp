// A tuned solver: a byte a cell, neighbour counts in place, a stack. It prints the filled map, and on standard error
// the median milliseconds of the solving alone, with its memory allocated and warm.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <vector>

// Air holds how many more wet neighbours it needs.
constexpr int8_t WALL = -64, WATER = 0, AIR = 2;

static void solve(const int8_t *__restrict map, int8_t *__restrict need, int *__restrict stack, int size, int pitch) {
  // Without branches, so the compiler does it 32 cells at a time. Air that is ready to fill gets READY.
  constexpr int8_t READY = 64;
  for (int i = pitch; i < size - pitch; i++) {
    const int8_t wet = !map[i - 1] + !map[i + 1] + !map[i - pitch] + !map[i + pitch];
    need[i] = map[i] != AIR ? map[i] : wet >= 2 ? READY : AIR - wet;
  }
  for (int8_t *at = need; (at = (int8_t *)__builtin_memchr(at, READY, need + size - at));) {
    *at = WATER;
    int *top = stack;
    *top++ = at - need;
    while (top != stack) {
      const int cell = *--top;
      for (int next : {cell - pitch, cell + pitch, cell - 1, cell + 1})
        if ((uint8_t)(need[next] - 1) < 2 && !--need[next]) *top++ = next;
    }
  }
}

int main() {
  int rows, columns;
  if (scanf("%d %d", &rows, &columns) != 2) return 2;
  const int pitch = columns + 2, size = (rows + 2) * pitch;
  std::vector<int8_t> map(size, WALL), need(size, WALL);
  std::vector<int> stack(size);
  for (int z = 1; z <= rows; z++)
    for (int x = 1; x <= columns; x++) {
      int c;
      while ((c = getchar_unlocked()) < '0')
        if (c == EOF) return 2;
      map[z * pitch + x] = c == '0' ? WALL : c == '1' ? WATER : AIR;
    }

  double ms[5];
  for (double &run : ms) {
    const auto start = std::chrono::steady_clock::now();
    solve(map.data(), need.data(), stack.data(), size, pitch);
    run = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  }
  std::sort(ms, ms + 5);
  fprintf(stderr, "%f\n", ms[2]);

  for (int z = 1; z <= rows; z++)
    for (int x = 1; x <= columns; x++) {
      const int8_t cell = need[z * pitch + x];
      putchar_unlocked(cell == WALL ? '0' : cell == WATER ? '1' : '2');
      putchar_unlocked(x < columns ? ' ' : '\n');
    }
  putchar_unlocked('\n');
}
