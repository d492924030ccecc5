#pragma once

#include "encoders/semantics/obligation.h"
#include "rules/repair/proposal.h"
#include "verifier/input/source.h"
#include "verifier/input/transformation.h"

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace assay {

enum class Format : std::uint8_t { Text, Binary };

class Program;

/// A program as one pass of a pipeline left it.
struct PassOutput {
  std::string pass;
  std::unique_ptr<Program> program;
};

/// A verified module of IR: all that the rest of the verifier knows about any IR. A function is
/// given by its index in functions(). A `target` is this program or one that it made.
class Program {
public:
  virtual ~Program() = default;

  /// The names, without `@`, of the functions that have a body, in the file's order.
  virtual const std::vector<std::string>& functions() const = 0;

  /// Loads the program to compare this one with. Throws InputError.
  virtual std::unique_ptr<Program> loadTarget(const Source& source) const = 0;

  /// A copy in which only `count` functions, from `first` on, keep their bodies.
  virtual std::unique_ptr<Program> excerpt(size_t first, size_t count) const = 0;

  /// A copy after the transformation; a rule leaves the `spared` functions alone. Throws InputError
  /// if the transformation makes no sense, and InvalidOutput if it leaves invalid IR.
  virtual std::unique_ptr<Program> transformed(const Transformation& transformation,
                                               std::span<const size_t> spared) const = 0;

  /// Runs a pipeline once, and gives an excerpt with one function after each pass that changed it.
  /// Empty if this IR's passes cannot be watched; see `tracePasses`.
  virtual std::optional<std::vector<PassOutput>> watchPasses(const Transformation&,
                                                             size_t /*function*/) const {
    return std::nullopt;
  }

  /// For each pair of a function here and one of `target`: whether they are the same in all that
  /// can bear on behaviour, so that there is nothing to prove.
  virtual std::vector<bool> unchanged(const Program& target,
                                      std::span<const std::pair<size_t, size_t>> pairs) const = 0;

  /// The claim that a function of `target` refines one of this program. Both must outlive it.
  virtual ObligationEncoder encoder(size_t function, const Program& target,
                                    size_t targetFunction) const = 0;

  /// Small changes to that claim, with which to mend or strengthen it. Preconditions come up only
  /// if the two functions are in one program, where they state a rule.
  virtual Variations variations(size_t /*function*/, const Program& /*target*/,
                                size_t /*targetFunction*/) const {
    return {};
  }

  virtual std::string print(Format format) const = 0;
  virtual std::string printFunction(size_t function) const = 0;
};

/// Parses and verifies a program in whichever IR it is written. Throws InputError.
std::unique_ptr<Program> loadProgram(const Source& source, const Machine& machine);

} // namespace assay
