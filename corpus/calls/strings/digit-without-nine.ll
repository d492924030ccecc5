; expect: refuted
; There are ten digits.

declare i32 @isdigit(i32)

define i32 @src(i32 noundef %c) {
  %r = call i32 @isdigit(i32 %c)
  ret i32 %r
}

define i32 @tgt(i32 noundef %c) {
  %d = sub i32 %c, 48
  %b = icmp ult i32 %d, 9
  %r = zext i1 %b to i32
  ret i32 %r
}
