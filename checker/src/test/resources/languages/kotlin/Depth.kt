package course

fun depth(n: Int): Int = if (n == 0) 0 else depth(n - 1) + 1
