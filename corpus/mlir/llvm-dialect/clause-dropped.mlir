// expect: unknown
// Wrong: the selector tells whether the clause has matched.

llvm.mlir.global external constant @typeinfo_int() : !llvm.ptr
llvm.func @__gxx_personality_v0(...) -> i32
llvm.func @may_throw()

llvm.func @src() -> i32 attributes {personality = @__gxx_personality_v0} {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %int = llvm.mlir.addressof @typeinfo_int : !llvm.ptr
  llvm.invoke @may_throw() to ^done unwind ^pad : () -> ()
^done:
  llvm.return %zero : i32
^pad:
  %e = llvm.landingpad cleanup (catch %int : !llvm.ptr) : !llvm.struct<(ptr, i32)>
  %selector = llvm.extractvalue %e[1] : !llvm.struct<(ptr, i32)>
  llvm.return %selector : i32
}

llvm.func @tgt() -> i32 attributes {personality = @__gxx_personality_v0} {
  %zero = llvm.mlir.constant(0 : i32) : i32
  llvm.invoke @may_throw() to ^done unwind ^pad : () -> ()
^done:
  llvm.return %zero : i32
^pad:
  %e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  %selector = llvm.extractvalue %e[1] : !llvm.struct<(ptr, i32)>
  llvm.return %selector : i32
}
