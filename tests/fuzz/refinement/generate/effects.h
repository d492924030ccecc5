#pragma once

#include "maker.h"

namespace assay::fuzz {

/// Writes random blocks of memory, accesses to them, and calls.
class Effects : public Maker {
protected:
  Effects(llvm::Module& module, Dice& dice, const Style& style);

  struct Place {
    llvm::Value* base;
    llvm::Type* element;
  };

  /// Adds the blocks that the style asks for, at the start of the function.
  void addBlocks();
  void release();
  llvm::Value* address(const Place& place);
  void access();
  void call();
  /// Passes a word to a function that may give one back.
  void show(llvm::Value* value);

  llvm::Module& module_;
  std::vector<Place> places_;
  llvm::Value* heap_ = nullptr;

private:
  llvm::Type* twoBytes();
  void addLocal();
  void addHeapBlock();
  void addSlot();
  void store(llvm::Value* pointer, llvm::Type* type);
  void moveBytes(llvm::Value* to);
  /// To a function that may touch memory. Only the first local may escape.
  void lend();
  llvm::Function& declare(const char* name, llvm::Type* result,
                          llvm::ArrayRef<llvm::Type*> parameters);

  Place slot_ = {}; ///< A local that holds a pointer, and what that points to.
};

} // namespace assay::fuzz
