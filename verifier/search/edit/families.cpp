#include "verifier/search/edit/families.h"

#include <llvm/ADT/StringExtras.h>

namespace assay::edit {
namespace {

// A word takes the first row that has it.
constexpr llvm::StringLiteral families[] = {
    "i1 i4 i8 i16 i32 i64",
    "half float double",
    "f16 bf16 f32 f64",
    "eq ne ult ule ugt uge slt sle sgt sge",
    "oeq one olt ole ogt oge ord uno ueq une",
    "true false",
    "add sub mul and or xor shl lshr ashr udiv sdiv urem srem",
    "fadd fsub fmul fdiv",
    "zext sext",
    "uitofp sitofp",
    "fptoui fptosi",
    ("@llvm.smin @llvm.smax @llvm.umin @llvm.umax @llvm.sadd.sat @llvm.uadd.sat @llvm.ssub.sat "
     "@llvm.usub.sat"),
    "@llvm.minnum @llvm.maxnum @llvm.minimum @llvm.maximum @llvm.copysign",
    "@llvm.ctlz @llvm.cttz @llvm.abs",
    "@llvm.ctpop @llvm.bswap @llvm.bitreverse",
    "@llvm.fshl @llvm.fshr",
    "@llvm.fabs @llvm.ceil @llvm.floor @llvm.trunc @llvm.sqrt",
    ("arith.addi arith.subi arith.muli arith.andi arith.ori arith.xori arith.shli arith.shrui "
     "arith.shrsi arith.divui arith.divsi arith.remui arith.remsi arith.minsi arith.maxsi "
     "arith.minui arith.maxui"),
    "arith.addf arith.subf arith.mulf arith.divf arith.minimumf arith.maximumf",
    "arith.negf math.absf math.ceil math.floor math.sqrt",
    "math.absi math.ctpop math.ctlz math.cttz",
    "arith.extui arith.extsi",
    "arith.uitofp arith.sitofp",
    "arith.fptoui arith.fptosi",
    "complex.neg complex.conj",
    "complex.add complex.sub complex.mul",
    "div_unsigned div max_signed min_signed max_unsigned min_unsigned",
};

constexpr std::pair<llvm::StringLiteral, llvm::StringLiteral> flags[] = {
    {"add sub mul shl trunc", "nsw nuw"},
    {"udiv sdiv lshr ashr", "exact"},
    {"or", "disjoint"},
    {"zext uitofp", "nneg"},
    {"icmp", "samesign"},
    {"getelementptr", "inbounds nuw"},
    {"fadd fsub fmul fdiv frem fneg fcmp", "nnan ninf nsz arcp contract reassoc fast"},
    {"arith.addi arith.subi arith.muli arith.shli arith.trunci", "overflow<nsw> overflow<nuw>"},
    {"arith.divui arith.divsi arith.shrui arith.shrsi", "exact"},
    {"arith.addf arith.subf arith.mulf arith.divf arith.negf arith.cmpf math.absf",
     "fastmath<nnan> fastmath<ninf> fastmath<nsz> fastmath<contract> fastmath<fast>"},
};

std::vector<Text> membersOf(Text row) {
  const auto members = llvm::split(row, ' ');
  return {members.begin(), members.end()};
}

} // namespace

std::vector<Text> familyOf(Text word) {
  for (Text row : families)
    if (row.contains(word) && llvm::is_contained(membersOf(row), word))
      return membersOf(row);
  return {};
}

std::vector<Text> flagsFor(Text operation) {
  for (const auto& [operations, allowed] : flags)
    if (llvm::is_contained(membersOf(operations), operation))
      return membersOf(allowed);
  return {};
}

bool takesFastMath(Text operation) {
  return llvm::any_of(flagsFor(operation), [](Text flag) { return flag.contains("nnan"); });
}

} // namespace assay::edit
