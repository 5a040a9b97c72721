package course

fun main() {
    val action = readLine()!!.trim()
    when (action) {
        "crash" -> println(IntArray(0)[action.length])
        "hoard" -> {
            val kept = ArrayList<ByteArray>()
            while (true) kept.add(ByteArray(1 shl 20))
        }
        "huge" -> println(LongArray(2000000000).size)
        "recurse" -> depth(500000)
        "thread" -> Thread { depth(10) }.apply { start() }.join()
    }
    println("好")
}
