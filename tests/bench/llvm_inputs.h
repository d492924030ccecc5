#pragma once

#include <cstdint>
#include <string>

namespace assay::bench {

/// A function before and after a rewrite.
struct Rewrite {
  std::string type;
  std::string parameters;
  std::string source; ///< This and the next are the bodies.
  std::string target;

  std::string before(const std::string& name) const;
  std::string after(const std::string& name) const;
  std::string pair(const std::string& suffix = "") const;
};

// Vectors of this many lanes.
Rewrite integerLanes(std::size_t lanes);
Rewrite floatLanes(std::size_t lanes);
/// No two lanes are alike.
Rewrite scaledLanes(std::size_t lanes);
Rewrite dividedLanes(std::size_t lanes);
Rewrite frozenLanes(std::size_t lanes);
Rewrite summedLanes(std::size_t lanes);
Rewrite extractedLanes(std::size_t lanes);
Rewrite wrongLastLane(std::size_t lanes);
/// Only a source, for `widen-shuffle`.
Rewrite shuffledLanes(std::size_t lanes);
/// Only a source, for `complex-deinterleave`.
Rewrite complexLanes(std::size_t lanes);

enum class Code : std::uint8_t { Integer, Float, Branches };

/// Seeded random code, in which the target has small rewrites throughout.
Rewrite randomCode(Code code, std::size_t instructions, bool noundef, unsigned seed = 1);

// This many stores.
Rewrite reversedStores(std::size_t stores);
Rewrite deadStores(std::size_t stores);
Rewrite forwardedStores(std::size_t stores);

} // namespace assay::bench
