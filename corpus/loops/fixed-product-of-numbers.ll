; expect: proved
; No operand is poison, so both sides overflow together.

define i8 @src(i8 noundef %x, i8 noundef %k) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %n, %loop ]
  %p = phi i8 [ 0, %entry ], [ %q, %loop ]
  %m = call i8 @llvm.smul.fix.i8(i8 %p, i8 %p, i32 0)
  %q = add i8 %x, %x
  %n = add i8 %i, 1
  %c = icmp ult i8 %i, %k
  br i1 %c, label %loop, label %exit
exit:
  ret i8 %i
}

define i8 @tgt(i8 noundef %x, i8 noundef %k) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %n, %loop ]
  %p = phi i8 [ 0, %entry ], [ %q, %loop ]
  %m = call i8 @llvm.smul.fix.i8(i8 %p, i8 %p, i32 0)
  %q = shl i8 %x, 1
  %n = add i8 %i, 1
  %c = icmp ult i8 %i, %k
  br i1 %c, label %loop, label %exit
exit:
  ret i8 %i
}
