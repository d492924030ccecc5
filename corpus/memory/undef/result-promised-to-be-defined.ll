; expect: unknown
; Sound, by an attribute that has no meaning here.

declare i32 @bar(i32) nocreateundeforpoison memory(none) nounwind willreturn

define i32 @src(i32 noundef %a) {
  %x = call i32 @bar(i32 %a)
  %r = mul i32 %x, 2
  ret i32 %r
}

define i32 @tgt(i32 noundef %a) {
  %x = call i32 @bar(i32 %a)
  %r = add i32 %x, %x
  ret i32 %r
}
