; expect: refuted
; The functions differ only in which block brings which value.

define i8 @src(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %r = phi i8 [ 1, %entry ], [ 2, %then ]
  ret i8 %r
}

define i8 @tgt(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %r = phi i8 [ 1, %then ], [ 2, %entry ]
  ret i8 %r
}
