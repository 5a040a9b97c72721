import java.util.Scanner;

public class Main
{
  static int dim;
  static int area[][];

  public static void main(String cmd[])
  {
    Scanner cin = new Scanner(System.in);
    dim = cin.nextInt();
    area = new int[dim+1][dim+1];
    for (int r=1; r<=dim; r++)
    {
      for (int c=1; c<=dim; c++)
      {
        area[r][c] = cin.nextInt();
      }
    }
    int output = stageA(1);
    System.out.println(output);
  }

  /* the other set of queens */
  static int stageB(int r)
  {
    if (r>dim)
      return 1;
    int acc = 0;
    for (int c=1; c<=dim; c++)
    {
      if (legal(r,c,3))
      {
        area[r][c] = 3;
        acc += stageB(r+1);
        area[r][c] = 1;
      }
    }
    return acc;
  }

  /* one set of queens */
  static int stageA(int r)
  {
    if (r>dim)
      return stageB(1);
    int acc = 0;
    for (int c=1; c<=dim; c++)
    {
      if (legal(r,c,2))
      {
        area[r][c] = 2;
        acc += stageA(r+1);
        area[r][c] = 1;
      }
    }
    return acc;
  }

  /* looks in three directions */
  static boolean legal(int r, int c, int mark)
  {
    if (area[r][c]!=1)
      return false;
    for (int p=r-1; p>=1; p--)
    {
      if (area[p][c]==mark)
        return false;
    }
    for (int p=r-1, q=c-1; p>=1 && q>=1; p--, q--)
    {
      if (area[p][q]==mark)
        return false;
    }
    for (int p=r-1, q=c+1; p>=1 && q<=dim; p--, q++)
    {
      if (area[p][q]==mark)
        return false;
    }
    return true;
  }
}
