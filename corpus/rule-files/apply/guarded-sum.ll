; With `nsw` the sum is poison just where the select hides it, so the rule must leave that alone.
; expect: proved
; flags: --rule guarded-sum.opt --require-change
define i8 @plain(i8 %x) {
  %sum = add i8 %x, 1
  %last = icmp eq i8 %x, 127
  %r = select i1 %last, i8 -128, i8 %sum
  ret i8 %r
}

define i8 @flagged(i8 %x) {
  %sum = add nsw i8 %x, 1
  %last = icmp eq i8 %x, 127
  %r = select i1 %last, i8 -128, i8 %sum
  ret i8 %r
}
