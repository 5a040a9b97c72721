<?xml version="1.0" encoding="UTF-8"?>
<fps version="1.2"><!-- queens problem=2n-queens max_n=6 --><item>
<title>2n 皇后 / 2n Queens</title>
<time_limit unit="s">2</time_limit>
<memory_limit unit="mb">256</memory_limit>
<description>&lt;p&gt;一张 n × n 的棋盘上有些格子被禁用了。你手里有 n 个黑皇后和 n 个白皇后，每个皇后要独占一个未被禁用的格子。&lt;/p&gt;
&lt;p&gt;同色的两个皇后不得同行、同列或同处一条斜线，无论它们之间隔着什么。异色的皇后互不影响。&lt;/p&gt;
&lt;p&gt;请算出摆下全部 2n 个皇后的方案数。只要有一个格子的内容不同，就算不同的方案；因此把黑白对调得到的是另一种方案。&lt;/p&gt;
&lt;p&gt;Some cells of an n × n chessboard are blocked. You have n black queens and n white queens, and each must get a free cell of its own.&lt;/p&gt;
&lt;p&gt;Two queens of the same colour may not share a row, a column or a diagonal, whatever lies between them. Queens of different colours take no notice of each other.&lt;/p&gt;
&lt;p&gt;Count the ways to place all 2n queens. Two ways differ if some cell holds something different, so swapping the colours gives another way.&lt;/p&gt;</description>
<input>&lt;p&gt;第一行是整数 n（1 ≤ n ≤ 6）。&lt;/p&gt;
&lt;p&gt;随后 n 行依次描述棋盘的各行，每行是用空格隔开的 n 个整数：1 表示格子可用，0 表示格子被禁用。&lt;/p&gt;
&lt;p&gt;The first line holds the integer n (1 ≤ n ≤ 6).&lt;/p&gt;
&lt;p&gt;Each of the next n lines describes a row of the board with n integers, separated by spaces: 1 for a free cell and 0 for a blocked one.&lt;/p&gt;</input>
<output>&lt;p&gt;输出一个整数，即方案数。&lt;/p&gt;
&lt;p&gt;Print one integer, the number of ways.&lt;/p&gt;</output>
<sample_input>4
1 1 1 1
1 1 1 1
1 1 1 1
1 1 1 1
</sample_input>
<sample_output>2
</sample_output>
<sample_input>4
1 0 1 1
1 1 1 1
1 1 1 1
1 1 1 1
</sample_input>
<sample_output>0
</sample_output>
<test_input name="01">4
1 1 1 1
1 1 1 1
1 1 1 1
1 1 1 1
</test_input>
<test_output name="01">2
</test_output>
<test_input name="02">4
1 0 1 1
1 1 1 1
1 1 1 1
1 1 1 1
</test_input>
<test_output name="02">0
</test_output>
<test_input name="03">1
1
</test_input>
<test_output name="03">0
</test_output>
<test_input name="04">5
1 1 1 1 1
1 1 1 1 1
1 1 1 1 1
1 0 1 1 1
1 1 1 1 1
</test_input>
<test_output name="04">24
</test_output>
<test_input name="05">2
1 1
1 1
</test_input>
<test_output name="05">0
</test_output>
<test_input name="06">3
1 1 1
1 1 1
1 1 1
</test_input>
<test_output name="06">0
</test_output>
<test_input name="07">5
1 1 1 1 1
1 1 1 1 1
1 1 1 1 1
1 1 1 1 1
1 1 1 1 1
</test_input>
<test_output name="07">40
</test_output>
<test_input name="08">5
1 1 1 1 0
1 1 1 1 1
1 1 1 1 1
1 1 1 1 1
0 1 1 1 0
</test_input>
<test_output name="08">4
</test_output>
<test_input name="09">6
1 1 1 1 1 1
1 1 1 1 1 1
1 1 1 1 1 1
1 1 1 1 1 1
1 1 1 1 1 1
1 1 1 1 1 1
</test_input>
<test_output name="09">12
</test_output>
<test_input name="10">5
1 1 1 1 1
1 1 0 1 1
1 1 1 1 1
1 1 1 1 1
0 1 1 1 1
</test_input>
<test_output name="10">12
</test_output>
<test_input name="11">3
1 1 1
1 0 1
1 1 1
</test_input>
<test_output name="11">0
</test_output>
<test_input name="12">6
0 1 0 1 1 0
1 0 1 1 0 0
1 0 0 0 1 1
1 1 0 0 0 1
0 0 1 1 0 1
0 1 0 0 1 0
</test_input>
<test_output name="12">2
</test_output>
<hint></hint>
<source>2n-queens</source>
<solution language="C">#include &lt;stdio.h&gt;
static int n, allowed[16][16], queen[2][16];
static long place(int colour, int row) {
    if (row == n) return colour ? 1 : place(1, 0);
    long ways = 0;
    int column, above;
    for (column = 0; column &lt; n; column++) {
        int safe = allowed[row][column] &amp;&amp; !(colour &amp;&amp; queen[0][row] == column);
        for (above = 0; above &lt; row; above++) {
            int shift = queen[colour][above] - column;
            if (shift == 0 || shift == row - above || shift == above - row) safe = 0;
        }
        queen[colour][row] = column;
        if (safe) ways += place(colour, row + 1);
    }
    return ways;
}
static long count(void) {
    int i;
    if (scanf("%d", &amp;n) != 1) return -1;
    for (i = 0; i &lt; n * n; i++)
        if (scanf("%d", &amp;allowed[i / n][i % n]) != 1) return -1;
    return place(0, 0);
}
int main(void) { printf("%ld\n", count()); return 0; }
</solution>
</item></fps>
