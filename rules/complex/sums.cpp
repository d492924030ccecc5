/// Sums are where complex operations show. A real and an imaginary addend make a number, turned as
/// their signs say. If both are products with one factor in common they make half of a complex
/// product; a second half, with the other part of that factor's number, completes it.

#include "rules/complex/matcher.h"

#include <llvm/ADT/Sequence.h>
#include <llvm/IR/Constant.h>
#include <llvm/IR/Instruction.h>
#include <llvm/IR/Type.h>

namespace assay::complex {
namespace {

using arm::Rotation;
using llvm::Instruction;
using enum Node::Kind;

/// `factor` times the number `other`, turned as `signs` say.
struct Half {
  llvm::Value* factor;
  Parts other;
  Signs signs;
};

Parts numberOf(llvm::Value* realAddend, llvm::Value* imaginaryAddend, Signs signs) {
  return signs.exchangesParts() ? Parts{imaginaryAddend, realAddend}
                                : Parts{realAddend, imaginaryAddend};
}

llvm::SmallVector<Half, 2> halvesOf(const Addend& real, const Addend& imaginary) {
  llvm::SmallVector<Half, 2> halves;
  const Signs signs{real.negatedProduct, imaginary.negatedProduct};
  for (auto [i, factor] : llvm::enumerate(real.factors))
    for (auto [j, same] : llvm::enumerate(imaginary.factors))
      if (factor == same)
        halves.push_back(
            {factor, numberOf(real.factors[1 - i], imaginary.factors[1 - j], signs), signs});
  return halves;
}

void eraseTwo(Addends& addends, std::size_t first, std::size_t second) {
  addends.erase(addends.begin() + std::max(first, second));
  addends.erase(addends.begin() + std::min(first, second));
}

} // namespace

std::optional<Matcher::Product> Matcher::matchProduct(Couple first, Couple second) {
  if (!multiplies_)
    return std::nullopt;
  for (const Half& one : halvesOf(first.first, first.second)) {
    for (const Half& two : halvesOf(second.first, second.second)) {
      if (one.signs.exchangesParts() == two.signs.exchangesParts() ||
          (one.other != two.other && recipe_.comparesOperands()))
        continue;
      const Node* left = identify(numberOf(one.factor, two.factor, one.signs));
      if (const Node* right = left ? identify(one.other) : nullptr)
        return Product{
            left, right, {recipe_.rotationFor(one.signs), recipe_.rotationFor(two.signs)}};
    }
  }
  return std::nullopt;
}

std::optional<Matcher::Product> Matcher::takeProduct(Addends& real, Addends& imaginary) {
  const auto indices = llvm::seq(real.size());
  for (std::size_t i : indices)
    for (std::size_t k : indices)
      for (std::size_t j : llvm::seq(i + 1, real.size()))
        for (std::size_t l : indices)
          if (k != l)
            if (auto product = matchProduct({real[i], imaginary[k]}, {real[j], imaginary[l]})) {
              eraseTwo(real, i, j);
              eraseTwo(imaginary, k, l);
              return product;
            }
  return std::nullopt;
}

std::optional<Matcher::Rotated> Matcher::matchAddend(Couple addends) {
  const Signs signs{addends.first.negated, addends.second.negated};
  const Node* node = identify(numberOf(addends.first.value, addends.second.value, signs));
  return node ? std::optional(Rotated{node, recipe_.rotationFor(signs)}) : std::nullopt;
}

/// Whether each addend has a partner. Those that need no turning come first.
bool Matcher::matchAddends(const Addends& real, Addends imaginary, std::vector<Rotated>& found) {
  for (const Addend& addend : real) {
    auto* partner = llvm::find_if(
        imaginary, [&](const Addend& other) { return matchAddend({addend, other}).has_value(); });
    if (partner == imaginary.end())
      return false;
    found.push_back(*matchAddend({addend, *partner}));
    imaginary.erase(partner);
  }
  llvm::sort(found, [](Rotated a, Rotated b) {
    return std::tuple(exchangesParts(a.rotation), a.rotation, a.node->number) <
           std::tuple(exchangesParts(b.rotation), b.rotation, b.node->number);
  });
  return true;
}

/// A null `sum` is the empty one, to which only a number that keeps its parts can be added.
const Node* Matcher::plus(Parts parts, const Node* sum, Rotated addend, llvm::FastMathFlags flags) {
  if (exchangesParts(addend.rotation))
    return sum ? add({RotatedAdd, parts, {sum, addend.node}, addend.rotation}) : nullptr;
  const bool subtracts = addend.rotation == Rotation::By180;
  const bool isFloat = parts.first->getType()->isFPOrFPVectorTy();
  if (!sum && !subtracts)
    return addend.node;
  if (!sum && isFloat)
    return add({Lanewise, parts, {addend.node}, {}, Instruction::FNeg});
  if (!sum) {
    llvm::Value* zero = llvm::Constant::getNullValue(parts.first->getType());
    sum = identify({zero, zero});
  }
  const auto opcode = isFloat ? (subtracts ? Instruction::FSub : Instruction::FAdd)
                              : (subtracts ? Instruction::Sub : Instruction::Add);
  return sum ? add({Lanewise, parts, {sum, addend.node}, {}, opcode, flags}) : nullptr;
}

const Node* Matcher::plus(Parts parts, const Node* sum, const Product& product) {
  for (Rotation rotation : product.rotations) {
    Node half{HalfProduct, parts, {product.left, product.right}, rotation};
    if (recipe_.swapsOperands())
      std::swap(half.operands[0], half.operands[1]);
    if (sum)
      half.operands.push_back(sum);
    sum = add(std::move(half));
  }
  return sum;
}

const Node* Matcher::identifyInAnyOrder(Parts parts, Addends real, Addends imaginary) {
  if (real.empty() || real.size() != imaginary.size())
    return nullptr;
  // Flags promise something of the sum as it was written, and of no other grouping.
  const llvm::FastMathFlags flags = real.size() == 2 ? commonFlags(parts) : llvm::FastMathFlags();
  const bool regroups = real.size() > 2;
  std::vector<Product> products;
  while (const std::optional<Product> product = takeProduct(real, imaginary))
    products.push_back(*product);
  std::vector<Rotated> others;
  if ((regroups && products.empty()) || !matchAddends(real, imaginary, others))
    return nullptr;

  const Node* sum = others.empty() ? nullptr : plus(parts, nullptr, others.front());
  const bool startsWithOther = sum != nullptr;
  for (const Product& product : products)
    sum = plus(parts, sum, product);
  for (Rotated addend : llvm::drop_begin(others, startsWithOther))
    sum = sum ? plus(parts, sum, addend, flags) : nullptr;
  return sum;
}

const Node* Matcher::identifyChain(Parts parts) {
  for (const Addends& real : chainsOf(parts.first, recipe_))
    for (const Addends& imaginary : chainsOf(parts.second, recipe_))
      if (const auto product = matchProduct({real[1], imaginary[1]}, {real[2], imaginary[2]}))
        if (const std::optional<Rotated> rest = matchAddend({real[0], imaginary[0]}))
          if (const Node* start = plus(parts, nullptr, *rest))
            return plus(parts, start, *product);
  return nullptr;
}

/// What moves nothing comes first, since its proof leans on no licence.
const Node* Matcher::identifySum(Parts parts) {
  if (const Node* chain = identifyChain(parts))
    return chain;
  for (const auto read : {movableAddends, operandsOfSum})
    if (const Node* sum =
            identifyInAnyOrder(parts, read(parts.first, recipe_), read(parts.second, recipe_)))
      return sum;
  return nullptr;
}

} // namespace assay::complex
