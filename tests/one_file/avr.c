/* An ATmega at 16 MHz in simavr, which shows what the UART sends. The clock's interrupt also checks that the
 * library's code can be interrupted anywhere. */
#include <avr/interrupt.h>
#include <avr/sleep.h>
#include <stdlib.h>
#include <util/atomic.h>

#include "platform.h"

static volatile uint32_t milliseconds;

ISR(TIMER1_COMPA_vect) { milliseconds++; }

void platform_start(void) {
    UCSR0B = 1 << TXEN0;
    TCCR1B = 1 << WGM12 | 1 << CS10;
    OCR1A = 16000 - 1;
    TIMSK1 = 1 << OCIE1A;
    sei();
}

static void send(const char *text) {
    for (; *text; text++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = (uint8_t)*text;
    }
}

void platform_print(const char *label, int32_t value) {
    char digits[12];
    send(label);
    send("=");
    send(ltoa(value, digits, 10));
    send("\n");
}

/* simavr ends at a sleep that nothing can wake, and has no exit status. */
void platform_stop(int status) {
    (void)status;
    cli();
    sleep_enable();
    for (;;) sleep_cpu();
}

uint32_t platform_milliseconds(void) {
    uint32_t now = 0;
    ATOMIC_BLOCK(ATOMIC_RESTORESTATE) { now = milliseconds; }
    return now;
}
