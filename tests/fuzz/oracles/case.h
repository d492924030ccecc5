#pragma once

/// A case is a small function, and a statement of when the reference manual makes it poison or UB.
/// The statement is written from the manual and shares no code with the encoders.

#include "oracles/place.h"

#include <string>
#include <vector>

namespace assay::oracles {

using Condition = bool (*)(const Place&);
constexpr Condition never = [](const Place&) { return false; };
constexpr Condition always = [](const Place&) { return true; };

/// What one poison lane in the arguments does.
enum class Spread : std::uint8_t {
  /// It poisons the same lane of the result; all lanes, if either of the two is a scalar.
  Lanewise,
  /// It poisons the lanes that it really changes. In a steering argument it is UB.
  Traced,
  /// As Traced, but as Lanewise in a steering argument.
  Selected,
  /// Only what the conditions say.
  Stated,
  /// No argument is made poison.
  Untried,
};

enum class Machine : std::uint8_t { Host, AArch64, FlushingAArch64, CortexM55 };

struct Rules {
  Condition poison = never;
  Condition undefined = never; ///< At any lane.
  /// Where more than one result is allowed, apart from the bits of a NaN and zeros under `nsz`.
  Condition open = never;
  /// Arguments that are not run, since the back end or the lowering is wrong. Each use says why.
  Condition misleads = never;
  Spread spread = Spread::Lanewise;
  bool keepsNans = false;    ///< Whether a NaN result has only one form.
  bool folds = true;         ///< Off where LLVM's constant folder is wrong.
  bool scansStrings = false; ///< Only the narrowed encoding follows those to their end.
  Machine machine = Machine::Host;
  std::string prelude = {};  ///< What else the module holds.
  const char* lowering = ""; ///< Transform ops on `%f`, for an MLIR op that no pass lowers.
  /// A body that restates the manual, and runs in place of one that nothing can run.
  std::string restated = {};
};

/// Each is a list with spaces between its entries, from which a round takes one.
struct Types {
  const char* elements = "i8"; ///< In MLIR's notation; `i?` has a random width.
  const char* shapes = "-";    ///< `-` for a scalar, `4`, `[4]`, `2x3`; `t2x3` for a tensor.
  const char* others = "i8";   ///< A second element type.
};

/// In the text, `(x|y)` stands for each alternative in turn and `;` ends a line. A body that does
/// not return gives the value of its last line.
///
///     $E $F   the element and the other one     $T $U   the same in the shape
///     $<i1>   any element in the shape          $W      the bits in $E
///     $a..$d  an argument of type $T            $m      the argument %m, of type $<i1>
///
/// An argument's name is one letter. From `i` on it *steers*, and is mostly a small number.
struct Case {
  std::string signature;
  std::string body;
  Types types = {};
  Rules rules = {};
};

using Cases = std::vector<Case>;

/// A case with one of its alternatives, and its types filled in.
struct Instance {
  std::string signature;
  std::string body;
  std::string restated;
  std::string prelude;
  const Rules* rules;
};

enum class Language : std::uint8_t { Llvm, Mlir };

std::vector<std::string> alternativesOf(const std::string& text);

/// One instance for each alternative. Successive rounds go through the types.
std::vector<Instance> instancesOf(const Case& written, Language language, std::uint64_t round);

/// The text with `result` defined by its last line, which `end` then returns.
std::string withEnding(const std::string& body, const std::string& end);

} // namespace assay::oracles
