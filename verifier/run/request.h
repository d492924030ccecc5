#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace assay {

/// The functions of a task that are transformed together: at first all of them.
struct Part {
  size_t task = 0;
  size_t first = 0;
  size_t count = SIZE_MAX;

  bool operator==(const Part&) const = default;
};

/// What a worker is asked to do. Workers inherit the tasks, so numbers say it all.
struct Request {
  enum class Step : std::uint8_t {
    List,    ///< Make `indices[0]` copies of the source, and give its functions' names in JSON.
    Survey,  ///< Make the target, and give Comparison::survey().
    Prepare, ///< Make the target, so as to be ready for the steps below.
    Decide,  ///< Give the result for the pairing `indices[0]`, or that pattern, or the theorem.
    Confirm, ///< Give the same, from the second run of `--paranoid`.
    Advise,  ///< Give what there is to add to that result, whose verdict is `indices[1]`.
    Blame,   ///< Give a result with just the culprit for the pairing `indices[0]`.
    Dump,    ///< Give the claim of the pairing `indices[0]` in SMT-LIB.
    Rewrite, ///< Print the source, transformed but for the functions `indices`.
  };

  Step step = Step::List;
  Part part;
  std::vector<size_t> indices;

  std::string encode() const;
  static Request decode(const std::string& text);
};

} // namespace assay
