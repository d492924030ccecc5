#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace assay {

/// A source function and its target, as indices into their lists of names. One may be missing.
struct Pairing {
  std::optional<size_t> source;
  std::optional<size_t> target;

  bool complete() const { return source && target; }
  bool operator==(const Pairing&) const = default;
};

/// Pairs the functions of one file: `src` with `tgt`, `src1` with `tgt1`, `src_x` with `tgt_x`.
/// Functions named otherwise are left out.
std::vector<Pairing> pairByPrefix(std::span<const std::string> names);

/// Pairs the functions that have the same name. Those that only the target has come last.
std::vector<Pairing> pairByName(std::span<const std::string> sources,
                                std::span<const std::string> targets);

/// The index of a function of the file at `path`. Throws InputError, with the nearest name.
size_t findFunction(const std::string& name, std::span<const std::string> names,
                    const std::string& path);

} // namespace assay
