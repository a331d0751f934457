package animation_test

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"testing"
	"time"

	"github.com/cubemaze/cubemaze/cube/animation"
)

func TestAFrameHoldsOnlyWhatHasChanged(t *testing.T) {
	black := color.RGBA{A: 0xff}
	red := color.RGBA{R: 0xff, A: 0xff}
	picture := image.NewRGBA(image.Rect(0, 0, 3, 1))
	encoder := animation.New(picture.Rect.Size(), color.Palette{black, red})
	encoder.Add(picture, 50*time.Millisecond)
	picture.SetRGBA(1, 0, red)
	encoder.Add(picture, 50*time.Millisecond)

	var file bytes.Buffer
	if err := encoder.Encode(&file, time.Second); err != nil {
		t.Fatal(err)
	}
	decoded, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(decoded.Delay, []int{5, 100}) {
		t.Errorf("the delays are %v", decoded.Delay)
	}
	second := decoded.Image[1]
	if _, _, _, alpha := second.At(0, 0).RGBA(); alpha != 0 || second.At(1, 0) != red {
		t.Errorf("the second frame is %v", second.Pix)
	}
}
