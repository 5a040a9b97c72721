#include <stdio.h>

int lie[2][9], pie[2][20], na[2][20], qipan[9][9], len;
int second(int row);

/* 第一种颜色 */
int first(int row)
{
	int total = 0, k;
	if (row == len)
		return second(0);
	for (k = 0; k < len; k++)
		if (qipan[row][k] && !(lie[0][k] | pie[0][row + k] | na[0][row - k + len]))
		{
			qipan[row][k] = 0, lie[0][k] = pie[0][row + k] = na[0][row - k + len] = 1;
			total += first(row + 1);
			qipan[row][k] = 1, lie[0][k] = pie[0][row + k] = na[0][row - k + len] = 0;
		}
	return total;
}

int main()
{
	int t;
	scanf("%d", &len);
	for (t = 0; t < len * len; t++)
		scanf("%d", qipan[t / len] + t % len);
	printf("%d\n", first(0));
	return 0;
}

/* 第二种颜色 */
int second(int row)
{
	int total = 0, k;
	if (row == len)
		return 1;
	for (k = 0; k < len; k++)
		if (qipan[row][k] && !(lie[1][k] | pie[1][row + k] | na[1][row - k + len]))
		{
			lie[1][k] = pie[1][row + k] = na[1][row - k + len] = 1;
			total += second(row + 1);
			lie[1][k] = pie[1][row + k] = na[1][row - k + len] = 0;
		}
	return total;
}
