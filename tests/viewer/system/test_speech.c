/* The real client library talks to a mock server, on a socket in the test's own folder. */
#include "core/platform/sandbox.h"
#include "core/platform/system.h"
#include "support/suite.h"
#include "viewer/system/speech.h"

#include <ctype.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#define SOCKET_NAME "speech.socket"

enum { PATIENCE_MS = 10000 };

typedef struct {
    sandbox_text folder;
    int listener, client;
    speech *voice;
} speech_test;

static atomic_int wake_count;

static void count_wake(void) {
    wake_count++;
}

static speech_test start_test(void) {
    speech_test test = {sandbox_enter(), -1, -1, speech_open(count_wake)};
    REQUIRE(test.voice != NULL);
    REQUIRE(setenv("SPEECHD_ADDRESS", "unix_socket:" SOCKET_NAME, 1) == 0);
    /* The library would otherwise start the machine's real server. */
    REQUIRE(setenv("SPEECHD_CMD", "/bin/false", 1) == 0);
    signal(SIGPIPE, SIG_IGN);
    wake_count = 0;
    return test;
}

static void start_server(speech_test *test) {
    const struct sockaddr_un address = {AF_UNIX, SOCKET_NAME};
    test->listener = socket(AF_UNIX, SOCK_STREAM, 0);
    REQUIRE(bind(test->listener, (const struct sockaddr *)&address, sizeof address) == 0);
    REQUIRE(listen(test->listener, 1) == 0);
}

static void end_test(const speech_test *test) {
    close(test->client);
    close(test->listener);
    sandbox_leave(&test->folder);
}

static void wait_for_input(int descriptor) {
    REQUIRE(poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, PATIENCE_MS) == 1);
}

static void accept_client(speech_test *test) {
    wait_for_input(test->listener);
    test->client = accept(test->listener, NULL, NULL);
    REQUIRE(test->client >= 0);
}

/* In capitals, as the protocol ignores case. */
static short_text read_line(const speech_test *test) {
    short_text line = {0};
    for (char byte = 0; byte != '\n';) {
        wait_for_input(test->client);
        REQUIRE(read(test->client, &byte, 1) == 1);
        if (byte != '\r' && byte != '\n') {
            short_text_add(&line, "%c", toupper((unsigned char)byte));
        }
    }
    return line;
}

/* Agrees to everything, up to the line `last`. Gives the lines, each followed by a bar. */
static short_text serve_until(const speech_test *test, const char *last) {
    short_text heard = {0};
    bool in_text = false;
    for (short_text line = {0}; strcmp(line.text, last) != 0;) {
        line = read_line(test);
        short_text_add(&heard, "%s|", line.text);
        const bool silent = in_text && strcmp(line.text, ".") != 0;
        in_text = silent || strcmp(line.text, "SPEAK") == 0;
        const char *reply = in_text ? "230 OK\r\n" : "225-1\r\n225 OK\r\n";
        REQUIRE(silent || write(test->client, reply, strlen(reply)) > 0);
    }
    return heard;
}

static rubik_error wait_for_failure(const speech_test *test) {
    const int64_t deadline = system_clock_ms() + PATIENCE_MS;
    while (wake_count == 0 && system_clock_ms() < deadline) {
        system_sleep_ms(1);
    }
    wake_count = 0;
    rubik_error error = {0};
    CU_ASSERT(speech_take_failure(test->voice, &error));
    CU_ASSERT_FALSE(speech_take_failure(test->voice, &error));
    return error;
}

static void each_text_cuts_off_the_one_before(void) {
    speech_test test = start_test();
    start_server(&test);
    speech_say(test.voice, "Turn the top");
    accept_client(&test);
    const short_text first = serve_until(&test, ".");
    ASSERT_CONTAINS(first.text, "LANGUAGE EN|");
    ASSERT_CONTAINS(first.text, "|SPEAK|TURN THE TOP|.|");
    speech_say(test.voice, "100%s done");
    ASSERT_TEXT(serve_until(&test, ".").text,
                "CANCEL SELF|SET SELF PRIORITY TEXT|SPEAK|100%S DONE|.|");
    speech_stop(test.voice);
    ASSERT_TEXT(serve_until(&test, "CANCEL SELF").text, "CANCEL SELF|");
    CU_ASSERT_FALSE(speech_take_failure(test.voice, NULL));
    REQUIRE(shutdown(test.client, SHUT_RDWR) == 0);
    speech_close(test.voice);
    end_test(&test);
}

static void a_slow_server_gets_only_the_newest_text(void) {
    speech_test test = start_test();
    start_server(&test);
    speech_say(test.voice, "one");
    accept_client(&test);
    speech_say(test.voice, "two");
    speech_say(test.voice, "three");
    serve_until(&test, ".");
    ASSERT_CONTAINS(serve_until(&test, ".").text, "|SPEAK|THREE|.|");
    REQUIRE(shutdown(test.client, SHUT_RDWR) == 0);
    speech_close(test.voice);
    end_test(&test);
}

static void a_missing_server_is_reported_and_tried_again(void) {
    speech_test test = start_test();
    speech_say(test.voice, "one");
    ASSERT_CONTAINS(wait_for_failure(&test).message, "cannot read aloud");
    start_server(&test);
    speech_say(test.voice, "two");
    accept_client(&test);
    ASSERT_CONTAINS(serve_until(&test, ".").text, "|SPEAK|TWO|.|");
    REQUIRE(shutdown(test.client, SHUT_RDWR) == 0);
    speech_say(test.voice, "three");
    ASSERT_CONTAINS(wait_for_failure(&test).message, "cannot read aloud");
    speech_close(test.voice);
    end_test(&test);
}

/* It is the last test, and leaves its socket open, as the thread waits there to the end. */
static void closing_does_not_wait_for_a_server_that_hangs(void) {
    speech_test test = start_test();
    start_server(&test);
    speech_say(test.voice, "one");
    accept_client(&test);
    serve_until(&test, ".");
    const int64_t start = system_clock_ms();
    speech_close(test.voice);
    CU_ASSERT(system_clock_ms() - start < PATIENCE_MS / 4);
    ASSERT_TEXT(read_line(&test).text, "CANCEL SELF");
    sandbox_leave(&test.folder);
}

SUITE(TEST(each_text_cuts_off_the_one_before), TEST(a_slow_server_gets_only_the_newest_text),
      TEST(a_missing_server_is_reported_and_tried_again),
      TEST(closing_does_not_wait_for_a_server_that_hangs))
