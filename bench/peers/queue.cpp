// The article's method without its size limit: an int a cell, a queue of cells to look at, scanf and printf.
#include <cstdio>
#include <queue>
#include <vector>

int main() {
  int rows, columns;
  if (scanf("%d %d", &rows, &columns) != 2) return 2;
  const int pitch = columns + 2, sides[] = {-pitch, pitch, -1, 1};
  std::vector<int> cells((rows + 2) * pitch);
  std::vector<char> waiting(cells.size());
  for (int z = 1; z <= rows; z++)
    for (int x = 1; x <= columns; x++)
      if (scanf("%d", &cells[z * pitch + x]) != 1) return 2;

  auto fills = [&](int cell) {
    int wet = 0;
    for (int side : sides) wet += cells[cell + side] == 1;
    return wet >= 2;
  };
  std::queue<int> queue;
  auto enqueue = [&](int cell) { waiting[cell] = true, queue.push(cell); };
  for (int cell = 0; cell < (int)cells.size(); cell++)
    if (cells[cell] == 2 && fills(cell)) enqueue(cell);
  while (!queue.empty()) {
    const int cell = queue.front();
    queue.pop();
    waiting[cell] = false;
    if (!fills(cell)) continue;
    cells[cell] = 1;
    for (int side : sides)
      if (cells[cell + side] == 2 && !waiting[cell + side]) enqueue(cell + side);
  }

  for (int z = 1; z <= rows; z++)
    for (int x = 1; x <= columns; x++) printf("%d%c", cells[z * pitch + x], x < columns ? ' ' : '\n');
  printf("\n");
}
