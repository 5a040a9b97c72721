#include <stdbool.h>
#include <stdio.h>

#define MAX_SIZE    8
#define MAX_LAYOUTS 92 /* 八皇后最多92个解 */

typedef struct {
    int column_of[MAX_SIZE];
} Layout;

typedef struct {
    bool column_used[MAX_SIZE];
    bool sum_used[2 * MAX_SIZE];
    bool diff_used[2 * MAX_SIZE];
    Layout current;
} SearchState;

static int board_size;
static int board[MAX_SIZE][MAX_SIZE];
static Layout layouts[MAX_LAYOUTS];
static int layout_count;
static int answer;

static void read_input(void)
{
    int r, c;

    scanf("%d", &board_size);
    for (r = 0; r < board_size; r++)
        for (c = 0; c < board_size; c++)
            scanf("%d", &board[r][c]);
}

static bool is_safe(const SearchState *st, int r, int c)
{
    return !st->column_used[c]
        && !st->sum_used[r + c]
        && !st->diff_used[r - c + MAX_SIZE];
}

static void set_flags(SearchState *st, int r, int c, bool used)
{
    st->column_used[c] = used;
    st->sum_used[r + c] = used;
    st->diff_used[r - c + MAX_SIZE] = used;
}

/* 第一步：枚举单色皇后的全部摆法 */
static void collect_layouts(SearchState *st, int r)
{
    int c;

    if (r == board_size) {
        layouts[layout_count++] = st->current;
        return;
    }
    for (c = 0; c < board_size; c++) {
        if (board[r][c] && is_safe(st, r, c)) {
            st->current.column_of[r] = c;
            set_flags(st, r, c, true);
            collect_layouts(st, r + 1);
            set_flags(st, r, c, false);
        }
    }
}

static bool are_disjoint(const Layout *first, const Layout *second)
{
    int r;

    for (r = 0; r < board_size; r++)
        if (first->column_of[r] == second->column_of[r])
            return false;
    return true;
}

/* 第二步：两两组合 */
static void count_pairs(void)
{
    const Layout *end = layouts + layout_count;
    const Layout *black, *white;

    for (black = layouts; black != end; black++)
        for (white = layouts; white != end; white++)
            if (are_disjoint(black, white))
                answer++;
}

int main(void)
{
    SearchState state = {0};

    read_input();
    collect_layouts(&state, 0);
    count_pairs();
    printf("%d\n", answer);
    return 0;
}
