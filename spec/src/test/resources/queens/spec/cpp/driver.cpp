// Each trial is a line with a spec's number, a group and a length, and then that many bytes. It gets a line with its fault.
int main() {
    int spec;
    size_t length;
    while (std::scanf("%d %d %zu", &spec, &group, &length) == 3 && std::getchar() == '\n') {
        input.resize(length);
        if (std::fread(&input[0], 1, length, stdin) != length) return 1;
        cursor = tokenStart = 0;
        lineStarted = false;
        std::puts(faultOf(readers[spec]).c_str());
    }
}
