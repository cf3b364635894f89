#pragma once

namespace noughts {

/// From now on Ctrl-C, SIGTERM, SIGHUP and SIGQUIT clean up before they end the program, and a
/// closed pipe or a file size limit fails the write instead of killing it.
void handle_signals();

/// From now on a first Ctrl-C, SIGTERM or SIGHUP only sets stop_requested(), so that the work so
/// far can be saved.
void defer_stop();
[[nodiscard]] bool stop_requested();

/// Ends the program as the signal that was deferred would have, if there is one.
void obey_deferred_stop();

}  // namespace noughts
