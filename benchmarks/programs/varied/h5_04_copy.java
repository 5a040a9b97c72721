import java.util.Scanner;

public class Main
{
    static int[] posA, posB;
    static int[][] board;
    static int total = 0, size;

    // 判断位置是否合法
    static boolean legal(int[] arr, int line)
    {
        for (int p=0; p<line; p++)
        {
            if (arr[p]==arr[line] || Math.abs(arr[p]-arr[line])==Math.abs(p-line)) return false;
        }
        return true;
    }

    static void backtrack(int line)
    {
        if (line==size)
        {
            total++; // 得到一个解
            return;
        }
        for (int p=0; p<size; p++)
        {
            posA[line]=p;
            if (board[line][p]==0 || !legal(posA,line)) continue;
            for (int t=0; t<size; t++)
            {
                posB[line]=t;
                if (t!=p && board[line][t]==1 && legal(posB,line)) backtrack(line+1);
            }
        }
    }

    public static void main(String[] argv)
    {
        Scanner reader=new Scanner(System.in);
        size=reader.nextInt();
        board=new int[size][size];
        posA=new int[size];
        posB=new int[size];
        for (int p=0; p<size; p++)
            for (int t=0; t<size; t++) board[p][t]=reader.nextInt();
        backtrack(0);
        System.out.println(total);
    }
}
