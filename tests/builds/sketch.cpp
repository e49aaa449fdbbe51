// Runs the Arduino sketch that SKETCH names on the host, with as much of a core as it uses.
// Serial is the standard input and output.
#include <cctype>
#include <cstdint>
#include <cstdlib>
#include <iostream>

using __FlashStringHelper = char;
#define F(text) text

// A sketch waits only once it has stopped at an error.
inline void delay(unsigned long) { std::exit(1); }

static struct {
    void begin(int) {}
    explicit operator bool() const { return true; }
    int read() { return std::cin.get(); }
    template <class T> void print(T value) { std::cout << value; }
    template <class T> void println(T value) { std::cout << value << '\n'; }
    void println() { std::cout << '\n'; }
} Serial;

#include SKETCH

int main() {
    setup();
    for (int pass = 0; pass < 100000; pass++) loop();
}
