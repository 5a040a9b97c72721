static class Depth {
    public static int Of(int n) => n == 0 ? 0 : Of(n - 1) + 1;
}
