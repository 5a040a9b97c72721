// Wrong for odd n: doubles the left half of the first row, and forgets the middle column.
#include <iostream>

long long place(unsigned columns, unsigned choices, unsigned right, unsigned left) {
    long long ways = columns == 0;
    for (unsigned rest = choices & ~(right | left); rest; rest &= rest - 1) {
        unsigned queen = rest & -rest;
        ways += place(columns ^ queen, columns ^ queen, (right | queen) << 1, (left | queen) >> 1);
    }
    return ways;
}

int main() {
    int n;
    std::cin >> n;
    std::cout << 2 * place((1u << n) - 1, (1u << n / 2) - 1, 0, 0) << "\n";
}
