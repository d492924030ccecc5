#pragma once

#include "encoders/semantics/type.h"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/APSInt.h>
#include <llvm/ADT/ArrayRef.h>

namespace assay::oracles {

/// One concrete lane.
struct Scalar {
  Type type;
  llvm::APInt bits;
  bool isPoison = false;

  bool isFloat() const { return type.kind() == Type::Kind::Float; }
  unsigned width() const { return bits.getBitWidth(); }
  /// Read as signed and as unsigned, in so many bits that no condition's arithmetic wraps.
  llvm::APSInt s() const { return llvm::APSInt(bits.sext(1024), false); }
  llvm::APSInt u() const { return llvm::APSInt(bits.zext(1024), false); }
  llvm::APFloat f() const { return {semanticsOf(type.format()), bits}; }
};

using Scalars = std::vector<Scalar>;

/// The arguments of one run.
using Row = std::vector<Scalars>;

constexpr bool steers(char name) { return name >= 'i'; }

/// What a condition sees: one lane of the result of one run.
struct Place {
  llvm::StringRef text;  ///< The signature and the body.
  llvm::StringRef names; ///< A letter for each argument.
  const Row& row;
  /// As really computed without `nnan` and `ninf`. Before the run it has only its types.
  const Scalars& results;
  std::size_t lane;
  bool isSource;

  bool has(llvm::StringRef words) const { return text.contains(words); }
  const Scalars& all(char name) const { return row.at(names.find(name)); }
  /// This lane of an argument, or its only one.
  const Scalar& operator[](char name) const { return all(name)[lane % all(name).size()]; }
  const Scalar& result() const { return results[lane]; }
  /// Whether a lane of an argument goes into this one, in a lanewise operation or a reduction.
  bool reads(const Scalars& argument, std::size_t place) const {
    return results.size() == 1 || lane % argument.size() == place;
  }
  /// Whether such a lane of any argument passes a test.
  template <class Test> bool readsAny(Test test) const {
    for (const Scalars& argument : row)
      for (std::size_t place = 0; place < argument.size(); ++place)
        if (reads(argument, place) && test(argument[place]))
          return true;
    return false;
  }
};

} // namespace assay::oracles
