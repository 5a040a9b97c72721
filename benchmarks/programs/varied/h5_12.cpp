/*
 * 2n皇后
 * 思路：位运算 + 回溯，先黑后白
 */
#include <cstdio>
#include <vector>

typedef unsigned int BitSet;

static int g_order = 0;
static int g_solutionCount = 0;
static BitSet g_fullMask = 0;
static std::vector<BitSet> g_blocked;
static std::vector<BitSet> g_blackQueens;

/** @brief 取出并清除最低位的 1 */
static BitSet popLowest(BitSet &bits)
{
    BitSet lowest = bits & -bits;
    bits -= lowest;
    return lowest;
}

/** @brief 搜索白皇后 */
static void searchWhite(int depth, BitSet cols, BitSet ld, BitSet rd)
{
    if (cols == g_fullMask)
    {
        ++g_solutionCount;
        return;
    }

    const BitSet forbidden = cols | ld | rd | g_blocked[depth] | g_blackQueens[depth];
    BitSet candidates = g_fullMask & ~forbidden;
    while (candidates)
    {
        const BitSet pick = popLowest(candidates);
        searchWhite(depth + 1, cols | pick, (ld | pick) << 1, (rd | pick) >> 1);
    }
}

/** @brief 搜索黑皇后 */
static void searchBlack(int depth, BitSet cols, BitSet ld, BitSet rd)
{
    if (cols == g_fullMask)
    {
        searchWhite(0, 0, 0, 0);
        return;
    }

    const BitSet forbidden = cols | ld | rd | g_blocked[depth];
    BitSet candidates = g_fullMask & ~forbidden;
    while (candidates)
    {
        const BitSet pick = popLowest(candidates);
        g_blackQueens.push_back(pick);
        searchBlack(depth + 1, cols | pick, (ld | pick) << 1, (rd | pick) >> 1);
        g_blackQueens.pop_back();
    }
}

static BitSet readBlockedRow()
{
    BitSet mask = 0;
    for (int i = 0; i < g_order; i++)
    {
        int value = 0;
        std::scanf("%d", &value);
        mask = (mask << 1) | (value == 0 ? 1u : 0u);
    }
    return mask;
}

static bool initialize()
{
    if (std::scanf("%d", &g_order) != 1)
    {
        return false;
    }
    g_fullMask = (1u << g_order) - 1;
    for (int i = 0; i < g_order; i++)
    {
        g_blocked.push_back(readBlockedRow());
    }
    return true;
}

int main()
{
    if (initialize())
    {
        searchBlack(0, 0, 0, 0);
        std::printf("%d\n", g_solutionCount);
    }
    return 0;
}
