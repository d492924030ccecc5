#pragma once

#include "verifier/run/channel.h"
#include "verifier/run/time_limit.h"

#include <sys/types.h>

#include <functional>

namespace assay {

/// Answers one request, inside a worker. It may keep state between requests, throw, or crash.
using Server = std::function<std::string(const std::string& request)>;

/// With this a worker exits when it has used up its memory.
constexpr int outOfMemoryStatus = 86;

/// The kind of failure that it is if the worker cannot go on with this activity.
Message::Kind blameFor(const Activity& activity);

/// Caps the memory of a newly forked process, and makes it die with its parent.
void confine(pid_t parent, unsigned megabytes);

/// The life of a worker: it answers requests until the socket is closed.
[[noreturn]] void serveForever(int socket, const Server& serve, Activity& activity) noexcept;

} // namespace assay
