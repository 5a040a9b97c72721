import java.io.*;
public class Main {
	static int n,s;
	static boolean[][] g=new boolean[9][9],u=new boolean[2][60];
	static void t(int k,int r,int c){
		u[k][c]^=true;
		u[k][10+r+c]^=true;
		u[k][40+r-c]^=true;
	}
	static boolean ok(int k,int r,int c){
		return g[r][c]&&!(u[k][c]||u[k][10+r+c]||u[k][40+r-c]);
	}
	static void f(int r){
		if(r>n) s++;
		else for(int i=1;i<=n;i++) for(int j=1;j<=n;j++)
			if(i!=j&&ok(0,r,i)&&ok(1,r,j)){
				t(0,r,i); t(1,r,j);
				f(r+1);
				t(0,r,i); t(1,r,j);
			}
	}
	public static void main(String[] a) throws IOException{
		StreamTokenizer z=new StreamTokenizer(new InputStreamReader(System.in));
		z.nextToken();
		n=(int)z.nval;
		for(int i=0;i<n*n;i++){
			z.nextToken();
			g[i/n+1][i%n+1]=z.nval>0;
		}
		f(1);
		System.out.print(s);
	}
}
