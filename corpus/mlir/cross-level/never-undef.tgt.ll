define i8 @double(i8 %x) {
  %r = add i8 %x, %x
  ret i8 %r
}
