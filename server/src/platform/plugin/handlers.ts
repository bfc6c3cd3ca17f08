import type { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { components, OperationWithoutUser, operations } from '../../core/api/schema.gen';
import type { User } from '../accounts/user';
import type { Context } from './context';

export type Schemas = components['schemas'];
export type OperationId = keyof operations;

type Payload<Part, Otherwise> = Part extends { content: infer Content }
  ? Content extends { 'application/json': infer Json }
    ? Json
    : Otherwise
  : undefined;

export type Body<Id extends OperationId> = Payload<
  NonNullable<operations[Id]['requestBody']>,
  never
>;

/** The body of the 200 answer or, for a redirect, its address. */
export type Answer<Id extends OperationId> = operations[Id]['responses'] extends { 200: infer Ok }
  ? Payload<Ok, string | Buffer | Readable>
  : string;

/** What every handler gets, once access is granted and the input is valid. */
export interface Exchange {
  context: Context;
  request: FastifyRequest;
  reply: FastifyReply;
}

export interface Call<Id extends OperationId> extends Exchange {
  user: Id extends OperationWithoutUser ? User | null : User;
  params: NonNullable<operations[Id]['parameters']['path']>;
  query: NonNullable<operations[Id]['parameters']['query']>;
  body: Body<Id>;
}

export type Handlers = {
  [Id in OperationId]?: (call: Call<Id>) => Promise<Answer<Id>>;
};
