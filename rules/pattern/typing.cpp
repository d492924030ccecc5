#include "rules/pattern/typing.h"

#include "rules/pattern/sharing.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

namespace assay::patterns {
namespace {

using Domain = std::vector<unsigned>;

/// Enough for three variables of 64 widths each.
constexpr double mostTypings = 300'000;
/// Of all the typings together, since a long rule has many fixed ones.
constexpr double mostWidths = 20'000'000;
/// Typings up to this width are checked even where a wider one stands for them: a wrong rule fails
/// sooner there.
constexpr unsigned smallWidth = 4;

bool fits(const Width& width, unsigned bits) {
  return width.fixed ? bits == width.fixed : bits >= width.least && bits % width.step == 0;
}

Domain domainOf(const Pattern& pattern, WidthId id, llvm::ArrayRef<unsigned> allowed) {
  const Width& width = pattern.widths[id];
  if (width.fixed)
    return {width.fixed};
  for (auto [narrow, wide] : pattern.narrower) {
    if (const unsigned below = pattern.widths[narrow].fixed; wide == id)
      allowed = allowed.drop_while([&](unsigned bits) { return bits <= below; });
    if (const unsigned above = pattern.widths[wide].fixed; narrow == id && above)
      allowed = allowed.take_while([&](unsigned bits) { return bits < above; });
  }
  Domain domain;
  llvm::copy_if(allowed, std::back_inserter(domain),
                [&](unsigned bits) { return fits(width, bits); });
  return domain;
}

double countOf(llvm::ArrayRef<Domain> domains) {
  // The product of the others may be infinite.
  if (llvm::is_contained(domains, Domain()))
    return 0;
  double count = 1;
  for (const Domain& domain : domains)
    count *= static_cast<double>(domain.size());
  return count;
}

void addProduct(const Pattern& pattern, llvm::ArrayRef<Domain> domains, std::vector<Typing>& list) {
  const auto count = static_cast<size_t>(countOf(domains));
  Typing typing(domains.size());
  for (size_t number = 0; number < count; ++number) {
    size_t rest = number;
    for (auto [bits, domain] : llvm::zip_equal(typing, domains)) {
      bits = domain[rest % domain.size()];
      rest /= domain.size();
    }
    if (admits(pattern, typing))
      list.push_back(typing);
  }
}

} // namespace

bool admits(const Pattern& pattern, const Typing& typing) {
  return std::ranges::equal(pattern.widths, typing, fits) &&
         llvm::all_of(pattern.narrower,
                      [&](auto order) { return typing[order.first] < typing[order.second]; });
}

std::vector<WidthId> variablesOf(const Pattern& pattern) {
  std::vector<WidthId> variables;
  for (auto [id, width] : llvm::enumerate(pattern.widths))
    if (!width.fixed)
      variables.push_back(id);
  return variables;
}

Typings typingsOf(const Pattern& pattern, llvm::ArrayRef<unsigned> allowed, Sharing sharing) {
  Typings typings;
  const std::vector<WidthId> variables = variablesOf(pattern);
  if (sharing == Sharing::On)
    llvm::copy_if(variables, std::back_inserter(typings.shared),
                  [&](WidthId width) { return followsFromWider(pattern, width); });
  const auto domainsAmong = [&](llvm::ArrayRef<unsigned> widths, llvm::ArrayRef<WidthId> widest) {
    std::vector<Domain> domains;
    domains.reserve(pattern.widths.size());
    for (WidthId id = 0; id < pattern.widths.size(); ++id)
      domains.push_back(domainOf(pattern, id, widths));
    for (WidthId id : widest)
      if (!domains[id].empty())
        domains[id] = {domains[id].back()};
    return domains;
  };

  const auto areTooMany = [](llvm::ArrayRef<Domain> domains) {
    const double count = countOf(domains);
    return count > mostTypings || count * static_cast<double>(domains.size()) > mostWidths;
  };

  while (areTooMany(domainsAmong(allowed, typings.shared))) {
    allowed = allowed.drop_back();
    typings.bound = allowed.back();
  }
  addProduct(pattern, domainsAmong(allowed, typings.shared), typings.list);
  const auto small =
      domainsAmong(allowed.take_while([](auto bits) { return bits <= smallWidth; }), {});
  if (!areTooMany(small))
    addProduct(pattern, small, typings.list);

  const auto size = [&](const Typing& typing) {
    std::pair<unsigned, unsigned> widestAndSum;
    for (WidthId id : variables)
      widestAndSum = {std::max(widestAndSum.first, typing[id]), widestAndSum.second + typing[id]};
    return widestAndSum;
  };
  llvm::sort(typings.list, [&](const Typing& left, const Typing& right) {
    return size(left) != size(right) ? size(left) < size(right) : left < right;
  });
  typings.list.erase(llvm::unique(typings.list), typings.list.end());
  return typings;
}

std::string describeWidths(llvm::ArrayRef<unsigned> widths) {
  std::vector<std::string> runs;
  while (!widths.empty()) {
    size_t length = 1;
    while (length < widths.size() && widths[length] == widths[0] + length)
      ++length;
    runs.push_back(length == 1 ? fmt::format("i{}", widths[0])
                               : fmt::format("i{} to i{}", widths[0], widths[length - 1]));
    widths = widths.drop_front(length);
  }
  return fmt::to_string(fmt::join(runs, ", "));
}

std::string describeTyping(const Pattern& pattern, const Typing& typing) {
  const std::vector<WidthId> variables = variablesOf(pattern);
  std::vector<std::string> parts;
  parts.reserve(variables.size());
  for (WidthId id : variables)
    parts.push_back(fmt::format("{}i{}", variables.size() > 1 ? pattern.widths[id].name + ": " : "",
                                typing[id]));
  return fmt::to_string(fmt::join(parts, ", "));
}

std::string describeScope(const Pattern& pattern, llvm::ArrayRef<unsigned> allowed) {
  std::vector<std::string> parts;
  for (WidthId id : variablesOf(pattern)) {
    const Width& width = pattern.widths[id];
    const Domain domain = domainOf(pattern, id, allowed);
    parts.push_back(
        fmt::format("{} at {}", width.name, domain.empty() ? "no width" : describeWidths(domain)));
    if (width.least > allowed.front())
      parts.back() += fmt::format(" ({} needs {} bits)", width.whyLeast, width.least);
  }
  if (parts.empty())
    parts.emplace_back("the types as written");
  for (auto [narrow, wide] : pattern.narrower) {
    const std::string order =
        pattern.widths[narrow].name + " narrower than " + pattern.widths[wide].name;
    if (!pattern.widths[narrow].fixed && !pattern.widths[wide].fixed &&
        !llvm::is_contained(parts, order))
      parts.push_back(order);
  }
  llvm::append_range(parts, pattern.readings);
  return fmt::to_string(fmt::join(parts, "; "));
}

} // namespace assay::patterns
