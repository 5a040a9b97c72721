// Accepts the answer's boards in any order. Run as: checker INPUT OUTPUT ANSWER, by testlib's convention.
#include <fstream>
#include <iostream>
#include <set>
#include <string>

// The next n words with slashes between them; empty at the end of the file.
static std::string next_board(std::istream &in, int n) {
    std::string board, row;
    for (int i = 0; i < n && in >> row; i++) board += (i ? " / " : "") + row;
    return board;
}

static int say(int status, const std::string &message) {
    std::cerr << message.substr(0, 200) << "\n";
    return status;
}

int main(int argc, char **argv) {
    if (argc < 4) return say(3, "FAIL usage: checker INPUT OUTPUT ANSWER");
    std::ifstream input(argv[1]), output(argv[2]), answer(argv[3]);
    int n;
    if (!(input >> n) || !answer) return say(3, "FAIL cannot read the test");
    std::set<std::string> right, printed;
    for (std::string board; !(board = next_board(answer, n)).empty();) right.insert(board);
    for (std::string board; !(board = next_board(output, n)).empty();) {
        std::string which = "wrong answer board " + std::to_string(printed.size() + 1);
        if (!right.count(board)) return say(1, which + " is illegal: " + board);
        if (!printed.insert(board).second) return say(1, which + " is repeated: " + board);
    }
    for (const std::string &board : right) {
        if (!printed.count(board)) return say(1, "wrong answer this board is missing: " + board);
    }
    return say(0, "ok " + std::to_string(right.size()) + " boards");
}
