package budget_test

import (
	"context"
	"fmt"

	"github.com/cubemaze/cubemaze/cube/budget"
)

func Example() {
	ctx, stop := budget.With(context.Background(), 10)
	defer stop()
	for ctx.Err() == nil {
		budget.Of(ctx).Spend(4)
	}
	fmt.Println(budget.Of(ctx).Spent(), context.Cause(ctx))
	// Output: 12 the budget of work is spent
}
