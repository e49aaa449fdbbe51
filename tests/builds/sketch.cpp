// Runs the Arduino sketch that SKETCH names on the host, with as much of a core as it uses.
// Serial is the standard input and output.
#include <cctype>
#include <cstdint>
#include <iostream>

using __FlashStringHelper = char;
#define F(text) text

inline void delay(unsigned long) {}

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
