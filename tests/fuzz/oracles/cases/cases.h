#pragma once

#include "oracles/case.h"

namespace assay::oracles {

// LLVM IR. Each is in the file of its name.
Cases integerCases();
Cases floatCases();
Cases vectorCases();
Cases predicatedCases();
Cases memoryCases();
Cases libraryCases();
Cases stringCases();
Cases mathCases();
Cases controlCases();
Cases armCases();

Cases mlirScalarCases();
Cases mlirControlCases();
Cases mlirVectorCases();
Cases mlirTensorCases();
Cases mlirLinalgCases();

/// A row of a table that no run can show anything about.
struct Excuse {
  const char* row;
  const char* why;
};
llvm::ArrayRef<Excuse> excuses();

constexpr const char* anyInteger = "i8 i1 i32 i? i64 i3 i128";
constexpr const char* usualIntegers = "i8 i32 i64 i16";
constexpr const char* anyFloat = "f32 f16 f64 bf16 f128";
constexpr const char* usualFloats = "f32 f64";
constexpr const char* anyLane = "i8 f32 i64 i5 f16";

} // namespace assay::oracles
