#include "rules/shuffle/mask.h"

#include <gtest/gtest.h>

#include <limits>
#include <map>

namespace assay::shuffles {
namespace {

/// Every mask of this length with entries from -2 to `lanes - 1`.
std::vector<Mask> allMasks(unsigned length, int lanes) {
  std::vector<Mask> masks(1);
  for (unsigned position = 0; position < length; ++position) {
    std::vector<Mask> longer;
    for (const Mask& mask : masks)
      for (int entry = -2; entry < lanes; ++entry)
        longer.emplace_back(mask).push_back(entry);
    masks = std::move(longer);
  }
  return masks;
}

TEST(Mask, NarrowsEachEntryToAGroup) {
  EXPECT_EQ(narrowMask({2, -1, 0}, 3), Mask({6, 7, 8, -1, -1, -1, 0, 1, 2}));
  EXPECT_EQ(narrowMask({std::numeric_limits<int>::max()}, 2), std::nullopt);
}

TEST(Mask, WidensExactlyTheMasksThatNarrowingMakes) {
  for (auto [scale, length, lanes] :
       {std::array{1, 3, 3}, {2, 2, 4}, {3, 1, 4}, {3, 2, 1}, {4, 1, 2}}) {
    std::map<Mask, Mask> wideByNarrow;
    for (const Mask& wide : allMasks(length, lanes)) {
      const Mask narrow = narrowMask(wide, scale).value();
      ASSERT_EQ(widenMask(narrow, scale), wide);
      wideByNarrow[narrow] = wide;
    }
    for (const Mask& narrow : allMasks(length * scale, lanes * scale))
      ASSERT_EQ(widenMask(narrow, scale).has_value(), wideByNarrow.contains(narrow));
  }
}

TEST(Mask, DoesNotWidenAnIncompleteGroup) { EXPECT_EQ(widenMask({0, 1, 2}, 2), std::nullopt); }

TEST(Mask, EachVariantAcceptsItsOwnGroup) {
  const std::array<std::pair<GroupTest, Mask>, 3> variants{
      {{isPartialGroup, {-1, 3}}, {isUnalignedGroup, {3, 4}}, {isReversedGroup, {3, 2}}}};
  for (const auto& [accepts, own] : variants) {
    EXPECT_EQ(widenMask({2, 3, -1, -1}, 2, accepts), Mask({1, -1}));
    for (const auto& [owner, group] : variants)
      EXPECT_EQ(widenMask(group, 2, accepts),
                owner == accepts ? std::optional(Mask{1}) : std::nullopt);
  }
}

} // namespace
} // namespace assay::shuffles
