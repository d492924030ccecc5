#pragma once

/// A rewrite that a user wrote, in whichever form: a graph of LLVM instructions whose integer
/// widths may be variables. It is matched against real IR, and proved by making real IR of it at
/// each typing, so that the encoders alone say what an instruction means.

#include <llvm/ADT/APInt.h>
#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/IR/Type.h>

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace assay::patterns {

using NodeId = unsigned;
using WidthId = unsigned;

/// The width of the integers that must have one type.
struct Width {
  std::string name;   ///< Of a value that has it.
  unsigned fixed = 0; ///< Zero for a variable.
  unsigned least = 1;
  std::string whyLeast = {}; ///< What needs `least` bits, such as "the literal 255".
  unsigned step = 1;         ///< The width is a multiple of this.
};

struct NodeType {
  /// Of a lane. A struct is not described further, since the operands decide it.
  llvm::Type::TypeID kind = llvm::Type::IntegerTyID;
  WidthId width = 0;
  llvm::ElementCount lanes = llvm::ElementCount::getFixed(0); ///< Zero for a scalar.

  bool isInteger() const { return kind == llvm::Type::IntegerTyID; }
};

enum class Kind : std::uint8_t {
  Value,    ///< Matches anything.
  Constant, ///< Matches a constant.
  Literal,
  Undef,
  Poison,
  Vector, ///< Of its operands, which are literals.
  Instruction,
  Analysis,
};

/// What a literal's number is added to.
enum class Base : std::uint8_t { Zero, Width, SignedMinimum };

/// A question to the compiler about values that need not be constants.
enum class Analysis : std::uint8_t {
  OneUse,
  IsConstant,
  NoUndef,
  PowerOfTwo,
  PowerOfTwoOrZero,
  MaskedZero,
  NoSignedAddWrap,
  NoUnsignedAddWrap,
  NoSignedSubWrap,
  NoUnsignedSubWrap,
  NoSignedMulWrap,
  NoUnsignedMulWrap,
  // These give a number.
  KnownZeros,
  KnownOnes,
  SignBits,
};

struct Node {
  Kind kind = Kind::Instruction;
  NodeType type;
  std::string name; ///< As the user wrote it; empty for a step inside a built-in function.
  llvm::SmallVector<NodeId, 3> operands;
  /// It is worked out when the rule is applied, and the rule does not apply if that fails.
  bool isConstant = false;

  llvm::APInt number; ///< Signed; for a float, its bits.
  Base base = Base::Zero;
  WidthId widthOf = 0; ///< For Base::Width.

  /// An extension stands for a truncation, or for nothing, where the widths ask for that.
  unsigned opcode = 0;
  unsigned flags = 0; ///< See flags.h.
  unsigned predicate = 0;
  unsigned intrinsic = 0;
  std::vector<NodeType> overloads;
  std::vector<int> indices; ///< Of a shuffle, or into an aggregate.

  Analysis analysis = Analysis::OneUse;
  /// The condition that a "yes" promises, unless a value is poison. A "no" promises nothing.
  std::optional<NodeId> fact;
  bool negated = false; ///< It stands under an odd number of negations.

  bool isNumericAnalysis() const {
    return kind == Kind::Analysis && analysis >= Analysis::KnownZeros;
  }
  /// Whether a proof must cover each of its values.
  bool isInput() const {
    return kind == Kind::Value || kind == Kind::Constant || isNumericAnalysis();
  }
};

/// One conjunct of the precondition.
struct Condition {
  NodeId node;
  std::string text; ///< Empty if it only says what an analysis's number means.
};

struct Pattern {
  std::string name;
  std::string unsupported; ///< If not empty, what is not modelled; then the rest is unset.
  std::vector<Node> nodes; ///< Operands come before their users.
  NodeId source = 0;
  NodeId target = 0;
  std::vector<Condition> conditions;
  std::vector<Width> widths;
  std::vector<std::pair<WidthId, WidthId>> narrower; ///< The first is narrower than the second.
  bool isPair = false; ///< It was written as IR. Otherwise it matches vectors too, lane by lane.
  std::string dataLayout;
  std::vector<std::string> readings; ///< How a pair was read, for the scope of a proof.
};

/// What an analysis leads to in a walk: a rewrite asks it, and a proof assumes the fact of a "yes".
enum class Through : std::uint8_t { Operands, Facts };

/// The roots and all that they are computed from, in order.
std::vector<NodeId> coneOf(const Pattern& pattern, llvm::ArrayRef<NodeId> roots,
                           Through through = Through::Operands);

/// Whether a whole conjunct of the precondition asks this about a value.
bool requiresOf(const Pattern& pattern, Analysis analysis, NodeId value);

/// A mistake in a rule file. The message is for the user.
class RuleError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

} // namespace assay::patterns
