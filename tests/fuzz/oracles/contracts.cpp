#include "oracles/contracts.h"

#include "encoders/llvm/library/promises.h"
#include "oracles/case.h"

#include <fmt/format.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/Support/DynamicLibrary.h>
#include <llvm/TargetParser/Host.h>
#include <malloc.h>

#include <cerrno>
#include <cstring>
#include <map>

namespace assay::oracles {
namespace {

using llvm::Attribute;
using Word = std::uintptr_t;

constexpr std::size_t room = 64;
constexpr std::size_t mostArguments = 5;

enum class Returns : std::uint8_t { Nothing, Number, Pointer, FromMalloc, FromNew, FromNewArray };

/// A letter for each argument: `s` a string, `f` a format, `n` a count, `c` a character, `r` the
/// room in a string's buffer, `t` ten, and `h` a block from `malloc`.
struct Recipe {
  const char* names;
  Returns returns;
  std::string_view arguments;
};

using enum Returns;
constexpr Recipe recipes[] = {
    {"(strlen|atoi|atol|atoll)", Number, "s"},
    {"strnlen", Number, "sn"},
    {"(strcmp|strspn|strcspn)", Number, "ss"},
    {"(strncmp|memcmp|bcmp)", Number, "ssn"},
    {"(strchr|strrchr)", Pointer, "sc"},
    {"(memchr|memrchr|memset)", Pointer, "scn"},
    {"__memset_chk", Pointer, "scnr"},
    {"(strpbrk|strstr|strcpy|stpcpy|strcat)", Pointer, "ss"},
    {"__(strcpy|stpcpy|strcat)_chk", Pointer, "ssr"},
    {"(strncpy|stpncpy|strncat|memcpy|mempcpy|memmove)", Pointer, "ssn"},
    {"__(strncpy|stpncpy|strncat|memcpy|mempcpy|memmove)_chk", Pointer, "ssnr"},
    {"memccpy", Pointer, "sscn"},
    {"sprintf", Number, "sfc"},
    {"snprintf", Number, "snfc"},
    {"bcopy", Nothing, "ssn"},
    {"bzero", Nothing, "sn"},
    {"strto(l|ll|ul|ull)", Number, "sst"},
    {"malloc", FromMalloc, "n"},
    {"calloc", FromMalloc, "nn"},
    {"realloc", FromMalloc, "hn"},
    {"_Znwm", FromNew, "n"},
    {"_Znam", FromNewArray, "n"},
};

struct alignas(Word) Buffer : std::array<char, room> {
  bool holds(Word address) const { return address - std::bit_cast<Word>(data()) < room; }
};

/// Each argument has a buffer, which only a string or a format uses.
struct State {
  std::array<Buffer, mostArguments> buffers{};
  std::array<Word, mostArguments> words{};
  Word result = 0;
  std::size_t allocated = 0;
  bool setsErrno = false;
};

Buffer drawString(std::mt19937_64& random) {
  Buffer buffer{};
  std::generate_n(buffer.begin(), random() % 9, [&] { return "12ab"[random() % 4]; });
  return buffer;
}

State drawArguments(const Recipe& recipe, std::mt19937_64& random) {
  State state;
  for (auto [letter, buffer, word] : llvm::zip(recipe.arguments, state.buffers, state.words)) {
    buffer = letter == 'f' ? Buffer{{"a%c"}} : drawString(random);
    word = letter == 'n' ? 1 + (random() % 12) : letter == 'r' ? room : letter == 'c' ? 'a' : 10;
  }
  return state;
}

void release(Returns returns, void* block) {
  if (returns == FromMalloc)
    std::free(block);
  else if (returns == FromNew)
    ::operator delete(block);
  else
    ::operator delete[](block);
}

/// In place, so that two runs see the same addresses.
void call(const std::string& name, const Recipe& recipe, State& state) {
  for (auto [letter, buffer, word] : llvm::zip(recipe.arguments, state.buffers, state.words))
    if (letter == 's' || letter == 'f' || letter == 'h')
      word = std::bit_cast<Word>(letter == 'h' ? std::malloc(1) : buffer.data());
  // Every argument travels in a register of its own, whatever its type.
  const auto function = reinterpret_cast<Word (*)(Word, ...)>(
      llvm::sys::DynamicLibrary::getPermanentLibrary(nullptr).getAddressOfSymbol(name.c_str()));
  if (function == nullptr)
    throw std::runtime_error("the host has no " + name);
  errno = 0;
  const Word result = std::apply(function, state.words);
  state.setsErrno = errno != 0;
  state.result = recipe.returns == Nothing  ? 0
                 : recipe.returns == Number ? static_cast<std::uint32_t>(result)
                                            : result;
  if (recipe.returns > Pointer) {
    state.allocated = malloc_usable_size(std::bit_cast<void*>(result));
    release(recipe.returns, std::bit_cast<void*>(result));
  }
}

bool isCaptured(const Buffer& buffer, const State& after) {
  return buffer.holds(after.result) || llvm::any_of(after.buffers, [&](const Buffer& other) {
           return llvm::any_of(std::bit_cast<std::array<Word, room / sizeof(Word)>>(other),
                               [&](Word word) { return buffer.holds(word); });
         });
}

/// The first promise that a call breaks, or nothing.
std::string findBreach(const std::string& name, const Recipe& recipe, llvm::AttributeList contract,
                       std::mt19937_64& random) {
  const State before = drawArguments(recipe, random);
  State state = before;
  call(name, recipe, state);
  const State after = state;
  if (after.setsErrno &&
      !llvm::isModSet(contract.getMemoryEffects().getModRef(llvm::IRMemLocation::ErrnoMem)))
    return "it sets errno";
  if (const auto sizes = contract.getFnAttrs().getAllocSizeArgs();
      sizes && after.allocated < after.words.at(sizes->first) *
                                     (sizes->second ? after.words.at(*sizes->second) : 1))
    return "the block is too small";
  for (auto [index, letter] : llvm::enumerate(recipe.arguments)) {
    const llvm::AttributeSet promises = contract.getParamAttrs(index);
    const auto breach = [&, index = index](const char* what) {
      return fmt::format("argument {} is {}", index + 1, what);
    };
    if (promises.hasAttribute(Attribute::Returned) && after.result != after.words.at(index))
      return breach("not returned");
    if (letter != 's' && letter != 'f')
      continue;
    const llvm::ModRefInfo access =
        contract.getMemoryEffects().getModRef(llvm::IRMemLocation::ArgMem);
    if ((promises.hasAttribute(Attribute::ReadOnly) || !llvm::isModSet(access)) &&
        after.buffers.at(index) != before.buffers.at(index))
      return breach("written");
    if (llvm::capturesNothing(promises.getCaptureInfo()) &&
        isCaptured(state.buffers.at(index), after))
      return breach("captured");
    if (!promises.hasAttribute(Attribute::WriteOnly))
      continue;
    // Over other contents, each byte gets the same value as before, or is left alone both times.
    const Buffer other = drawString(random);
    state = before;
    state.buffers.at(index) = other;
    call(name, recipe, state);
    for (auto [old, first, otherOld, second] : llvm::zip_equal(
             before.buffers.at(index), after.buffers.at(index), other, state.buffers.at(index)))
      if (state.result != after.result || (first != second && (first != old || second != otherOld)))
        return breach("read");
  }
  return {};
}

std::string rowOf(std::string_view name) { return fmt::format("the promises of @{}", name); }

std::map<std::string, llvm::AttributeList> contractsOfHost(llvm::LLVMContext& context) {
  const llvm::TargetLibraryInfoImpl functions{llvm::Triple(llvm::sys::getProcessTriple())};
  const llvm::TargetLibraryInfo library(functions);
  std::map<std::string, llvm::AttributeList> contracts;
  for (unsigned number = 1; number < llvm::NumLibFuncs; ++number)
    if (const auto function = static_cast<llvm::LibFunc>(number); library.has(function))
      if (const std::optional<llvm::AttributeList> contract = contractOf(context, function))
        contracts.emplace(library.getName(function), *contract);
  return contracts;
}

} // namespace

std::vector<std::string>
checkContracts(std::mt19937_64& random,
               llvm::function_ref<void(std::string_view row, std::string_view why)> report) {
  constexpr unsigned callsPerRound = 16;
  llvm::LLVMContext context;
  const auto contracts = contractsOfHost(context);
  std::vector<std::string> rows;
  for (const Recipe& recipe : recipes)
    for (const std::string& name : alternativesOf(recipe.names)) {
      rows.push_back(rowOf(name));
      std::string breach;
      for (unsigned count = 0; count < callsPerRound && breach.empty(); ++count)
        breach = findBreach(name, recipe, contracts.at(name), random);
      if (!breach.empty())
        report(rows.back(), breach);
    }
  return rows;
}

std::vector<std::string> contractRows() {
  llvm::LLVMContext context;
  std::vector<std::string> rows;
  for (const auto& [name, contract] : contractsOfHost(context))
    rows.push_back(rowOf(name));
  return rows;
}

} // namespace assay::oracles
