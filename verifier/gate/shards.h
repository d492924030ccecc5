#pragma once

#include "verifier/report/report.h"

namespace assay {

/// The report that one run over all the shards would have given, from their JSON reports. Throws
/// InputError unless each shard of one run is there, once and complete.
Report mergeShards(std::span<const std::string> paths, bool withBaseline);

} // namespace assay
