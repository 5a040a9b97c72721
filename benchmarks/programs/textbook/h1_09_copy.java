import java.util.Scanner;
public class Main
{
    static int[][] arr;
    static int size;
    static int ans=0;
    //判断冲突
    public static boolean judge(int x,int y,int type)
    {
        for(int a=0;a<x;a++)
        {
            for(int b=0;b<size;b++)
            {
                if(arr[a][b]==type&&(b==y||a+b==x+y||a-b==x-y))
                {
                    return false;
                }
            }
        }
        return true;
    }
    //递归求解
    public static void place(int x,int type)
    {
        if(x==size)
        {
            if(type==2) { place(0,3); }
            else { ans++; }
            return;
        }
        for(int y=0;y<size;y++)
        {
            if(arr[x][y]!=1) { continue; }
            if(judge(x,y,type))
            {
                arr[x][y]=type;
                place(x+1,type);
                arr[x][y]=1;
            }
        }
    }
    public static void main(String[] argv)
    {
        Scanner reader=new Scanner(System.in);
        size=reader.nextInt();
        arr=new int[size][size];
        for(int a=0;a<size;a++)
        {
            for(int b=0;b<size;b++)
            {
                arr[a][b]=reader.nextInt();
            }
        }
        place(0,2);
        System.out.println(ans);
        reader.close();
    }
}
