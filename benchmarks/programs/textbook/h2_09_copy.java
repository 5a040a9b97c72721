import java.util.Scanner;

public class Main
{
  static int[][] matrix;
  static int length;
  static int answer = 0;

  /* is this position safe */
  public static boolean noAttack(int x, int y, int type)
  {
    for (int d=1; d<=x; d++)
    {
      if (matrix[x-d][y]==type) { return false; }
      if (y-d>=0 && matrix[x-d][y-d]==type) { return false; }
      if (y+d<length && matrix[x-d][y+d]==type) { return false; }
    }
    return true;
  }

  /* depth first search */
  public static void search(int x, int type)
  {
    if (x==length)
    {
      if (type==2) { search(0,3); }
      else { answer++; }
      return;
    }
    for (int y=0; y<length; y++)
    {
      if (matrix[x][y]==1 && noAttack(x,y,type))
      {
        matrix[x][y]=type;
        search(x+1,type);
        matrix[x][y]=1;
      }
    }
  }

  public static void main(String[] argv)
  {
    Scanner reader=new Scanner(System.in);
    length=reader.nextInt();
    matrix=new int[length][length];
    for (int a=0; a<length; a++)
    {
      for (int b=0; b<length; b++)
      {
        matrix[a][b]=reader.nextInt();
      }
    }
    search(0,2);
    System.out.println(answer);
  }
}
