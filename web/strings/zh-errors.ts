/** The library's messages are English, built from a few phrases. Those about a map's text are all here. */
const PHRASES: [RegExp | string, string][] = [
  [/^line (\d+), column (\d+): /, '第 $1 行第 $2 列：'],
  [/^the file is damaged: /, '文件已损坏：'],
  [/a row of (\S+) cells?/, '本行有 $1 格'],
  [/(\S+) as in the rows above/, ' $1 格（与上面各行相同）'],
  [/(\S+) as the header says \((\S+) rows? of (\S+)\)/, ' $1 格（开头写的是 $2 行 $3 列）'],
  [/(\S+) as the header says/, ' $1 格（按开头写的列数）'],
  [/the header (\S+ \S+) over (\S+) rows? of (\S+) cells?/, '开头写的是 $1，实际是 $2 行 $3 列'],
  [/(\S+ \S+): rows and columns are swapped/, ' $1：行数和列数写反了'],
  [/too few cells \((\S+)\)/, '格子太少（$1）'],
  [/at most (\S+)( cells)?/, '最多 $1 格'],
  ['too many cells', '格子太多'],
  ['a size of', '尺寸为'],
  ['rows and columns from 1 up', '至少 1 行 1 列'],
  ['an empty field before this cell', '这一格前面有空项'],
  ['a number of several digits', '多位数'],
  [', with spaces between all or none', '，且要么都用空格隔开，要么都不隔开'],
  ['the end of the file', '文件已结束'],
  ['the rest of the header', '行数和列数'],
  ['an empty file', '内容为空'],
  ['text that is not UTF-8', '文本不是 UTF-8 编码'],
  ['a map saved as UTF-8', '以 UTF-8 保存的地图'],
  [/a map$/, '一张地图'],
  ['. If this is a code fence, remove it', '。如果这是代码块标记，请删掉'],
  ['. If this line is a title or a note, remove it', '。如果这一行是标题或注释，请删掉'],
  [/(.) \(wall\), (.) \(water\) or (.) \(air\)/g, ' $1（墙）、$2（水）或 $3（空气）'],
  [', or ', '，或'],
  ['found ', '发现'],
  [', expected ', '，应为'],
];

export const inChinese = (message: string): string =>
  PHRASES.reduce((text, [english, chinese]) => text.replace(english, chinese), message);
