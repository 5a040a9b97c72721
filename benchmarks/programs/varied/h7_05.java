import java.util.Scanner;

public class Main {
	static int n;
	static int map[][] = new int[20][20];
	static int lie[] = new int[20];
	static int xie1[] = new int[40];
	static int xie2[] = new int[40];
	static int now[] = new int[20];
	static int save[][] = new int[1000][20];

	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		n = input.nextInt();
		for (int i = 1; i <= n; i++) {
			for (int j = 1; j <= n; j++) {
				int x = input.nextInt();
				map[i][j] = x;
			}
		}
		int num = find(1, 0);
		int result = 0;
		// i is black and j is white
		for (int i = 1; i <= num; i++) {
			for (int j = 1; j <= num; j++) {
				int same = 0;
				for (int k = 1; k <= n; k++) {
					if (save[i][k] == save[j][k]) {
						same = same + 1;
					}
				}
				if (same == 0) {
					result = result + 1;
				}
			}
		}
		System.out.println(result);
	}

	// gives back how many are saved so far
	public static int find(int hang, int num) {
		if (hang == n + 1) {
			num = num + 1;
			for (int i = 1; i <= n; i++) {
				save[num][i] = now[i];
			}
			return num;
		}
		for (int i = 1; i <= n; i++) {
			if (map[hang][i] == 1) {
				if (lie[i] == 0) {
					if (xie1[hang + i] == 0) {
						if (xie2[hang - i + n] == 0) {
							lie[i] = 1;
							xie1[hang + i] = 1;
							xie2[hang - i + n] = 1;
							now[hang] = i;
							num = find(hang + 1, num);
							now[hang] = 0;
							lie[i] = 0;
							xie1[hang + i] = 0;
							xie2[hang - i + n] = 0;
						}
					}
				}
			}
		}
		return num;
	}
}
