define i8 @same(i8 noundef %x) {
  ret i8 %x
}
