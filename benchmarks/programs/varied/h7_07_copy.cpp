#include <vector>
#include <iostream>
#include <cstdlib>
#include <algorithm>

namespace
{
    struct Pt
    {
        int y;
        int x;
        bool sees(const Pt &o) const
        {
            const int dx = std::abs(x - o.x);
            return dx == 0 || dx == std::abs(y - o.y);
        }
    };

    using PtList = std::vector<Pt>;
    using Table = std::vector<PtList>;

    /* throw away bad points */
    PtList prune(const PtList &from, const PtList &placed)
    {
        PtList keep;
        for (const Pt &p : from)
        {
            const auto bad = [&p](const Pt &q)
            {
                return q.sees(p);
            };
            if (std::none_of(placed.begin(), placed.end(), bad))
                keep.push_back(p);
        }
        return keep;
    }

    /* the search itself */
    std::size_t rec(const Table &t, PtList *one, PtList *two)
    {
        const std::size_t lvl = one->size();
        if (lvl == t.size())
            return 1;
        const PtList c1 = prune(t[lvl], *one);
        const PtList c2 = prune(t[lvl], *two);
        std::size_t cnt = 0;
        for (const Pt &a : c1)
        {
            for (const Pt &b : c2)
            {
                if (a.x == b.x)
                    continue;
                one->push_back(a);
                two->push_back(b);
                cnt += rec(t, one, two);
                two->pop_back();
                one->pop_back();
            }
        }
        return cnt;
    }

    /* input */
    Table load()
    {
        int n = 0;
        std::cin >> n;
        Table t(n);
        for (int k = 0; k < n * n; ++k)
        {
            bool f = false;
            std::cin >> f;
            const Pt p{k / n, k % n};
            if (f)
                t[p.y].push_back(p);
        }
        return t;
    }
}

int main()
{
    PtList one;
    PtList two;
    std::cout << rec(load(), &one, &two) << "\n";
    return EXIT_SUCCESS;
}
