; flags: --passes halve --require-change
; expect: proved

define i32 @mean(i32 %a, i32 %b) {
  %same = or i32 %a, 0
  %sum = add nsw i32 %same, %b
  %half = sdiv i32 %sum, 2
  ret i32 %half
}

define i32 @pairs(i32 %even) {
  %half = sdiv exact i32 %even, 2
  ret i32 %half
}
