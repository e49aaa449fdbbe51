// Runs the Arduino sketch on the host, with as much of a core as it uses.
#include <iostream>

static struct {
    void begin(int) {}
    explicit operator bool() const { return true; }
    template <class T> void print(T value) { std::cout << value; }
    template <class T> void println(T value) { std::cout << value << '\n'; }
} Serial;

#include "Solve.ino"

int main() {
    setup();
    for (int pass = 0; pass < 10000; pass++) loop();
}
