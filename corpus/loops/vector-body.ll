; expect: proved
; Wider lanes spread poison, so this needs the invariant that no lane is poison.

define <4 x i16> @src(i32 %n, <4 x i16> noundef %x) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  %s = phi <4 x i16> [ zeroinitializer, %entry ], [ %s.next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %r = shufflevector <4 x i16> %s, <4 x i16> poison, <4 x i32> <i32 2, i32 3, i32 0, i32 1>
  %s.next = add <4 x i16> %r, %x
  %i.next = add nsw i32 %i, 1
  br label %head
exit:
  ret <4 x i16> %s
}

define <4 x i16> @tgt(i32 %n, <4 x i16> noundef %x) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  %s = phi <4 x i16> [ zeroinitializer, %entry ], [ %s.next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %wide = bitcast <4 x i16> %s to <2 x i32>
  %swapped = shufflevector <2 x i32> %wide, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
  %r = bitcast <2 x i32> %swapped to <4 x i16>
  %s.next = add <4 x i16> %r, %x
  %i.next = add nsw i32 %i, 1
  br label %head
exit:
  ret <4 x i16> %s
}
